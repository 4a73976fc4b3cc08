format: 1
title:
  en: Wythoff's two piles
  de: Wythoffs zwei Haufen
  es: Los dos montones de Wythoff
  pt: As duas pilhas de Wythoff
  id: Dua tumpukan Wythoff
  ar: كومتا ويتهوف
limits: {time: 1s}
reference: {builtin: wythoff-move}
checker: {builtin: wythoff-move}
input:
  - a: {min: 0, max: 500}
    b: {min: 0, max: 500}
