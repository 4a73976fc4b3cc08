service-no-worker = No grading machine can run { $language } at the moment, so this was not graded. Try again later, or use another language.
service-fault-logged = The cause is in the server's log.
service-no-own-game = In this exercise you cannot play on your own input. Run the examples instead.
service-closed = This assignment has closed, so your work was not handed in. Your instructor can give you an extension.
service-no-attempts = You have used all your attempts at this exercise, so this one was not handed in.
