format: 1
title:
  en: Break the greedy cashier
  de: Überliste die gierige Kasse
  es: Haz fallar al cajero voraz
  pt: Quebre o caixa guloso
  id: Gagalkan kasir serakah
  ar: أوقِع المحاسب الجشع في الخطأ
kind: breaker
target: cashier.py
reference: {builtin: break-the-greedy}
input:
  - n: {min: 1, max: 12}
    amount: {min: 1, max: 1000}
  - coins: {length: n, min: 1, max: 100}
