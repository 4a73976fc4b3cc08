title: Add two numbers
limits: {time: 10s, memory: 64MiB, output: 1MiB}
