title: Two files
submit: [main.py, twice.py]
