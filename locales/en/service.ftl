service-no-worker = No grading machine can run { $language } at the moment, so this was not graded. Try again later, or use another language.
service-fault-logged = The cause is in the server's log.
service-no-own-game = In this exercise you cannot play on your own input. Run the examples instead.
