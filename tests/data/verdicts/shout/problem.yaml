title: Shout a file
limits: {time: 10s}
