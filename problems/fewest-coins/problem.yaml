format: 1
title:
  en: Write the brute force
  de: Schreibe die Brute-Force-Lösung
  es: Escribe la fuerza bruta
  pt: Escreva a força bruta
  id: Tulis solusi brute force
  ar: اكتب حل البحث الشامل
kind: function
limits: {time: 1s}
function:
  name: fewest_coins
  params:
    coins: {type: list<int>, length: {min: 0, max: 12}, min: 1, max: 10^9}
    amount: {type: int, min: 0, max: 12 * 10^9}
  returns: int
reference: {builtin: fewest-coins}
