build-too-slow = A compilação passou do limite de { $seconds } s.
build-too-large = A compilação escreveu em arquivos mais que o limite de { $limit }. Um vetor enorme com valores iniciais pode ser a causa.
build-memory = A compilação precisou de mais memória que o limite de { $limit }.
build-tasks = A compilação passou do limite de { $limit } processos e threads.
build-nesting = O aninhamento do código passa do limite do compilador. Divida as expressões muito longas ou profundas.
build-static-data = As variáveis globais passam do limite de 2 GiB.
cause-not-allowed = Usou { $name }, o que não é permitido aqui.
