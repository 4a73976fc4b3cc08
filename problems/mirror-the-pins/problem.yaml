format: 1
title:
  en: Win with a mirror
  de: Gewinne mit dem Spiegel
  es: Gana con un espejo
  pt: Vença com um espelho
  id: Menang dengan cermin
  ar: افز بالمرآة
kind: interactive
limits: {time: 1s}
checker: {builtin: mirror-the-pins}
input:
  - n: {min: 1, max: 500}
