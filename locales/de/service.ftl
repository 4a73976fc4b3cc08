service-no-worker = Zurzeit kann kein Bewertungsrechner { $language } ausführen, daher wurde nichts bewertet. Versuche es später noch einmal oder nimm eine andere Sprache.
service-fault-logged = Die Ursache steht im Protokoll des Servers.
service-no-own-game = In dieser Aufgabe kannst du nicht mit einer eigenen Eingabe spielen. Führe stattdessen die Beispiele aus.
