format: 1
title:
  en: Pairs within a budget
  de: Paare im Budget
  es: Parejas dentro del presupuesto
  pt: Pares dentro do orçamento
  id: Pasangan sesuai anggaran
  ar: أزواج ضمن الميزانية
kind: function
limits: {time: 1s}
function:
  name: count_pairs
  params:
    first: {type: list<int>, length: {min: 0, max: 10^5}, min: 0, max: 10^12}
    second: {type: list<int>, length: {min: 0, max: 10^5}, min: 0, max: 10^12}
    budget: {type: int, min: 0, max: 2 * 10^12}
  returns: int
reference: {builtin: count-pairs}
