build-too-slow = La compilación superó el límite de { $seconds } s.
build-too-large = La compilación escribió en archivos más que el límite de { $limit }. La causa puede ser un arreglo enorme con valores iniciales.
build-memory = La compilación necesitó más memoria que el límite de { $limit }.
build-tasks = La compilación superó el límite de { $limit } procesos e hilos.
build-nesting = El anidamiento del código supera el límite del compilador. Divide las expresiones muy largas o profundas.
build-static-data = Las variables globales superan el límite de 2 GiB.
cause-not-allowed = Usó { $name }, que no está permitido aquí.
