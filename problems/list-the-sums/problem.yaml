format: 1
title:
  en: List the sums
  de: Alle Summen auflisten
  es: Enumera las sumas
  pt: Liste as somas
  id: Daftarkan semua jumlah
  ar: اسرد المجاميع
kind: function
function:
  name: subset_sums
  params:
    values: {type: list<int>, length: {min: 0, max: 14}, min: 0, max: 10^12}
  returns: list<int>
reference: {builtin: list-the-sums}
