cli-error = Fehler:
cli-warning = Warnung:
cli-help = Hilfe:
cli-try = versuche { $command }
cli-preparing = Bereite { $name } vor. Das geschieht nur einmal.
cli-unconfined = keine Sandbox (isolation: none). Der Code darf alles, was du darfst. Führe nur Code aus, dem du vertraust.
cli-no-file = die Datei { $name } gibt es nicht
cli-no-file-help = prüfe Schreibweise und Ordner; du bist in { $folder }
cli-is-folder = { $name } ist ein Ordner, keine Datei
cli-unreadable = { $name } lässt sich nicht lesen: { $why }

refusal-unknown-language = die Sprache von { $name } ist nicht erkennbar
refusal-unknown-language-help = lass den Namen auf eines von { $endings } enden oder gib --language an
refusal-not-allowed = diese Aufgabe erlaubt { $language } nicht
refusal-not-allowed-help = erlaubt: { $allowed }
refusal-inexpressible = die Funktion dieser Aufgabe lässt sich in { $language } nicht schreiben: { $why }
refusal-inexpressible-help = löse sie in einer anderen Sprache
refusal-toolchain = { $language } ist auf diesem Rechner nicht nutzbar: { $why }
refusal-toolchain-help = Installation: { $install }
refusal-too-large = { $name } ist größer als { $limit }
refusal-not-text = { $name } ist keine Textdatei
refusal-not-text-help = gib den Quelltext an, den du geschrieben hast, kein kompiliertes Programm oder Dokument
refusal-isolation = die Sandbox { $tier } funktioniert hier nicht: { $why }

progress-unread = dein Fortschritt in { $path } lässt sich nicht lesen: { $why }
progress-unsaved = dein Fortschritt wurde nicht in { $path } gespeichert: { $why }
progress-newer = die Datei stammt von einer neueren Version von grader
progress-set-aside = deine Fortschrittsdatei war beschädigt und wurde neu angelegt; die alte heißt jetzt { $path }

check-compiling = Kompiliere
check-testing = Teste { $done }/{ $total }
check-explaining = Suche die Ursache
check-mend-first-error = Behebe den ersten Fehler und prüfe dann erneut.
check-watching = Speichere { $name }, um erneut zu prüfen. Strg-C beendet.

run-this-input = nur für diese Eingabe
run-unchecked = Dein Programm lief durch. Diese Aufgabe hat keine Musterlösung zum Vergleich.
run-invalid = diese Eingabe ist für die Aufgabe ungültig: { $why }
run-call-help = schreibe einen Aufruf oder nur seine Argumente für { $signature }
run-call-example = schreibe einen Aufruf, zum Beispiel { $call }
run-unfit-arguments = sie nennt nicht die Argumente von { $signature }
run-ask-call = Gib die Argumente für { $signature } ein und drücke Enter.
run-ask-input = Gib die Eingabe ein und drücke dann { $key } in einer leeren Zeile.
run-needs-program = in dieser Aufgabe schreibst du eine Eingabe, es gibt also kein eigenes Programm zum Ausführen

list-other = Weitere Aufgaben
list-solved = Gelöst: { $solved } von { $total }
list-all-solved = Du hast alle Aufgaben gelöst.

show-sample = Beispiel { $number }
show-function = Funktion
show-limits = Grenzen
show-limits-are = { $seconds } s und { $memory } pro Test
show-languages = Sprachen
show-forbidden = Nicht erlaubt
show-target = Das Programm, das scheitern soll ({ $language })

start-wrote = { $name } wurde angelegt. Öffne die Datei im Editor und schreibe dort deine Lösung.
start-wrote-input = Die leere Datei { $name } wurde angelegt. Schreibe eine Eingabe hinein, an der dieses Programm scheitert.
start-wrote-target = Dieses Programm liegt zum Ausprobieren in { $name }.
start-exists = { $name } gibt es schon; die Datei bleibt unverändert
start-unwritable = { $name } lässt sich nicht schreiben: { $why }

nudge-heading = Tipp { $number } von { $total }
nudge-more = Probiere es erst aus. Frag noch einmal für den nächsten Tipp.
nudge-last = Das war der letzte Tipp.
nudge-none = Diese Aufgabe hat keine Tipps.

quiz-no-lesson = die Lektion { $name } gibt es nicht
quiz-none = Diese Lektion hat keine Fragen.
quiz-question = Frage { $number } von { $total }
quiz-ask = Deine Antwort (a-{ $last }):
quiz-no-option = Das ist keine der Antworten. Tippe einen Buchstaben von a bis { $last }.
quiz-right = Richtig.
quiz-wrong = Nicht ganz.
quiz-answer = Richtig ist { $letter }.
quiz-score = Richtige Antworten: { $right } von { $total }

doctor-sandbox = Sandbox
doctor-languages = Sprachen
doctor-in-use = wird verwendet
doctor-unconfined = begrenzt nur Laufzeit und Ausgabe; für eigenen Code
doctor-cgroups = Grenzen durch cgroups abgesichert ({ $version })
doctor-no-cgroups = Grenzen durch Stichproben und rlimits, ohne cgroups
doctor-not-installed = Nicht installiert: { $names }
doctor-home = Fortschritt und Caches liegen in { $path }
doctor-mend-not-linux = Das braucht Linux. Nutze für fremden Code eine virtuelle Linux-Maschine oder WSL 2.
doctor-mend-landlock = Das braucht einen Kernel mit aktivem Landlock: Es muss in /sys/kernel/security/lsm stehen. In einem Container muss auch das seccomp-Profil es erlauben.
doctor-mend-container = Ein Container verbietet User-Namespaces meist. Dafür gibt es die Stufe landlock.
doctor-mend-namespaces = Das braucht einen Kernel, der normalen Benutzern User-Namespaces und Mounts darin erlaubt. Frag die Administration oder nutze die Stufe landlock.
doctor-mend-sysctl =
    User-Namespaces sind abgeschaltet. So schaltest du sie bis zum nächsten Neustart ein:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    AppArmor schränkt User-Namespaces ein, wie unter Ubuntu 24.04. So erlaubst du sie nur diesem Programm:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = nenne auch die Datei mit deiner Lösung

site-bad-address = die Adresse muss mit https:// oder http:// beginnen
site-not-encrypted = diese Adresse nutzt kein https. Andere im Netz könnten dein Token mitlesen.
site-ask-token = Dein Token:
site-is-key = das ist der Schlüssel der Website; melde dich mit dem Token einer lernenden Person an
site-signed-in = Angemeldet als { $name } · { $place }
site-signed-out = Du bist auf diesem Rechner abgemeldet.
site-not-signed-in = du bist bei keinem Kurs angemeldet
site-bad-token = dein Token funktioniert nicht: { $why }
site-unreachable = { $url } ist nicht erreichbar ({ $why }). Versuche es später, oder arbeite nach `grader logout` nur auf diesem Rechner.
site-not-a-grader = { $url } hat nicht wie ein Grader geantwortet ({ $status }); prüfe die Adresse
site-newer = der Dienst ist neuer als dieser Grader; aktualisiere ihn
site-handed-in = deine Arbeit ist abgegeben, aber das Ergebnis kann hier nicht gezeigt werden
site-exam = Abgegeben. Das ist eine Prüfung. Deine Punkte siehst du, wenn sie für alle beendet ist.
site-due = fällig: { $time }
site-closed = geschlossen
site-grade = deine Punkte: { $grade }
site-attempts-left = verbleibende Versuche: { $count }
site-late = Die Frist ist vorbei. Was du jetzt abgibst, verliert { $percent } % seiner Punkte.
doctor-unconfined-measured = begrenzt Zeit, Speicher und Ausgabe, sonst nichts; für eigenen Code
site-exam-elsewhere = Das zählt nicht für deine Prüfung. Melde dich zum Abgeben mit dem Link des Kurses an, zu dem die Prüfung gehört.
site-exam-no-hints = Während einer Prüfung gibt es keine Tipps.
