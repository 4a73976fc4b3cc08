service-no-worker = Ahora mismo ninguna máquina de corrección puede ejecutar { $language }, así que no se ha corregido. Inténtalo más tarde o usa otro lenguaje.
service-fault-logged = La causa está en el registro del servidor.
service-no-own-game = En este ejercicio no puedes jugar con tu propia entrada. Ejecuta los ejemplos.
