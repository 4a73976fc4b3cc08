title: {en: Revision, ar: مراجعة}
order: 2
problems: [sides, area]
