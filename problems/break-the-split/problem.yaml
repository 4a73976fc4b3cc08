format: 1
title:
  en: Break the careful packer
  de: Überliste den sorgfältigen Packer
  es: Haz fallar al empaquetador cuidadoso
  pt: Quebre o empacotador cuidadoso
  id: Gagalkan pengemas yang teliti
  ar: أوقِع الموزِّع الحريص في الخطأ
kind: breaker
target: packer.py
reference: {builtin: break-the-split}
input:
  - n: {min: 1, max: 12}
  - weights: {length: n, min: 1, max: 100}
