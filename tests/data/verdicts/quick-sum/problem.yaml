title: Add two numbers quickly
limits: {time: 300ms}
