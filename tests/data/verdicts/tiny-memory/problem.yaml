title: Add two numbers in little memory
limits: {memory: 4MiB}
