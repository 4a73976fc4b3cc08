cli-error = error:
cli-warning = aviso:
cli-help = ayuda:
cli-try = prueba { $command }
cli-preparing = Preparando { $name }. Solo ocurre una vez.
cli-unconfined = sin aislamiento (isolation: none). El código puede hacer todo lo que tú puedes. Ejecuta solo código de confianza.
cli-no-file = no existe el archivo { $name }
cli-no-file-help = revisa el nombre y la carpeta; estás en { $folder }
cli-is-folder = { $name } es una carpeta, no un archivo
cli-unreadable = no se puede leer { $name }: { $why }

refusal-unknown-language = no se reconoce el lenguaje de { $name }
refusal-unknown-language-help = termina su nombre en uno de { $endings }, o usa --language
refusal-not-allowed = este ejercicio no admite { $language }
refusal-not-allowed-help = admite { $allowed }
refusal-inexpressible = la función de este ejercicio no se puede escribir en { $language }: { $why }
refusal-inexpressible-help = resuélvelo en otro lenguaje
refusal-toolchain = no se puede usar { $language } en este equipo: { $why }
refusal-toolchain-help = para instalarlo: { $install }
refusal-too-large = { $name } ocupa más de { $limit }
refusal-not-text = { $name } no es un archivo de texto
refusal-not-text-help = indica el código fuente que escribiste, no un programa compilado ni un documento
refusal-isolation = el aislamiento { $tier } no funciona aquí: { $why }

progress-unread = no se puede leer tu progreso en { $path }: { $why }
progress-unsaved = tu progreso no se guardó en { $path }: { $why }
progress-newer = ese archivo es de una versión más reciente de grader
progress-set-aside = tu archivo de progreso estaba dañado y se creó otro; el anterior es ahora { $path }

check-compiling = Compilando
check-testing = Probando { $done }/{ $total }
check-explaining = Buscando la causa
check-mend-first-error = Corrige el primer error y vuelve a comprobar.
check-watching = Guarda { $name } para volver a comprobarlo. Ctrl-C termina.

run-this-input = solo con esta entrada
run-unchecked = Tu programa se ejecutó. Este ejercicio no tiene una solución de referencia con la que compararlo.
run-invalid = esta entrada no es válida para el ejercicio: { $why }
run-call-help = escribe una llamada, o solo sus argumentos, para { $signature }
run-call-example = escribe una llamada, por ejemplo { $call }
run-unfit-arguments = no da los argumentos de { $signature }
run-ask-call = Escribe los argumentos de { $signature } y pulsa Intro.
run-ask-input = Escribe la entrada y pulsa { $key } en una línea vacía.
run-needs-program = en este ejercicio escribes una entrada, así que no hay un programa tuyo que ejecutar

list-other = Otros ejercicios
list-solved = Resueltos: { $solved } de { $total }
list-all-solved = Has resuelto todos los ejercicios.

show-sample = Ejemplo { $number }
show-function = Función
show-limits = Límites
show-limits-are = { $seconds } s y { $memory } por prueba
show-languages = Lenguajes
show-forbidden = No se permite
show-target = El programa que debes hacer fallar ({ $language })

start-wrote = Se creó { $name }. Ábrelo en tu editor y escribe ahí tu solución.
start-wrote-input = Se creó el archivo vacío { $name }. Escribe en él una entrada con la que este programa falle.
start-wrote-target = Este programa se guardó como { $name } para que lo pruebes.
start-exists = { $name } ya existe y se dejó como estaba
start-unwritable = no se puede escribir { $name }: { $why }

nudge-heading = Pista { $number } de { $total }
nudge-more = Inténtalo primero. Vuelve a pedirla para ver la siguiente pista.
nudge-last = Esa era la última pista.
nudge-none = Este ejercicio no tiene pistas.

quiz-no-lesson = no existe la lección { $name }
quiz-none = Esta lección no tiene preguntas.
quiz-question = Pregunta { $number } de { $total }
quiz-ask = Tu respuesta (a-{ $last }):
quiz-no-option = Esa no es una de las opciones. Escribe una letra de la a a la { $last }.
quiz-right = Correcto.
quiz-wrong = No exactamente.
quiz-answer = La respuesta es la { $letter }.
quiz-score = Respuestas correctas: { $right } de { $total }

doctor-sandbox = Aislamiento
doctor-languages = Lenguajes
doctor-in-use = en uso
doctor-unconfined = solo limita el tiempo real y la salida; para tu propio código
doctor-cgroups = límites respaldados por cgroups ({ $version })
doctor-no-cgroups = límites por muestreo y rlimits, sin cgroups
doctor-not-installed = No instalados: { $names }
doctor-home = El progreso y las cachés están en { $path }
doctor-mend-not-linux = Necesita Linux. Para corregir código ajeno, usa una máquina virtual con Linux o WSL 2.
doctor-mend-landlock = Necesita un núcleo con Landlock activado: debe figurar en /sys/kernel/security/lsm. En un contenedor, el perfil seccomp también debe permitirlo.
doctor-mend-container = Un contenedor suele prohibir los espacios de nombres de usuario. Para ese caso existe el nivel landlock.
doctor-mend-namespaces = Necesita un núcleo que permita a los usuarios normales crear espacios de nombres de usuario y montar en ellos. Consulta a quien administra el equipo o usa el nivel landlock.
doctor-mend-sysctl =
    Los espacios de nombres de usuario están desactivados. Para activarlos hasta el próximo reinicio:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    AppArmor restringe los espacios de nombres de usuario, como en Ubuntu 24.04. Para permitirlos solo a este programa:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = indica también el archivo con tu solución

site-bad-address = la dirección debe empezar por https:// o http://
site-not-encrypted = esta dirección no usa https, así que otros en la red podrían leer tu token.
site-ask-token = Tu token:
site-is-key = esta es la clave del sitio; entra con el token de un estudiante
site-signed-in = Has entrado como { $name } · { $place }
site-signed-out = Has cerrado la sesión en este equipo.
site-not-signed-in = no has entrado en ninguna clase
site-bad-token = tu token no funciona: { $why }
site-unreachable = no se puede conectar con { $url } ({ $why }). Inténtalo más tarde, o trabaja solo en este equipo tras `grader logout`.
site-not-a-grader = { $url } no respondió como un grader ({ $status }); revisa la dirección
site-newer = el servicio es más nuevo que este grader; actualízalo
site-handed-in = tu trabajo se entregó, pero su resultado no se puede mostrar aquí
site-exam = Entregado. Esto es un examen, así que verás tu puntuación cuando se haya cerrado para todos.
site-due = entrega: { $time }
site-closed = cerrada
site-grade = tu nota: { $grade }
site-attempts-left = intentos restantes: { $count }
site-late = El plazo ha pasado. Lo que envíes ahora pierde el { $percent } % de su puntuación.
doctor-unconfined-measured = limita el tiempo, la memoria y la salida, y nada más; para tu propio código
site-exam-elsewhere = Esto no se entrega para tu examen. Para entregarlo, inicia sesión con el enlace de la clase del examen.
site-exam-no-hints = No hay pistas durante un examen.
