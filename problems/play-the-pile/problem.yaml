format: 1
title:
  en: Play against a person
  de: Spiel gegen einen Menschen
  es: Juega contra una persona
  pt: Jogue contra uma pessoa
  id: Bermain melawan orang
  ar: العب ضد شخص
prompts: ignore
reference: solutions/accepted/leave_threes.py
