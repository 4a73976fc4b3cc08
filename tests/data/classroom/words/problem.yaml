title: Copy the words
checker: exact
languages: [python]
