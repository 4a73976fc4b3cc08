title: Games
order: 2
problems: [echo-game, break-total]
