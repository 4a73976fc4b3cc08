service-no-worker = Zurzeit kann kein Bewertungsrechner { $language } ausführen, daher wurde nichts bewertet. Versuche es später noch einmal oder nimm eine andere Sprache.
service-fault-logged = Die Ursache steht im Protokoll des Servers.
service-no-own-game = In dieser Aufgabe kannst du nicht mit einer eigenen Eingabe spielen. Führe stattdessen die Beispiele aus.
service-closed = Diese Aufgabe ist geschlossen, daher wurde nichts abgegeben. Deine Lehrkraft kann die Frist verlängern.
service-no-attempts = Du hast alle Versuche für diese Aufgabe verbraucht, daher wurde dieser nicht abgegeben.
