service-no-worker = No momento, nenhuma máquina de correção pode executar { $language }, por isso nada foi corrigido. Tente mais tarde ou use outra linguagem.
service-fault-logged = A causa está no registro do servidor.
service-no-own-game = Neste exercício você não pode jogar com a sua própria entrada. Execute os exemplos.
service-closed = Esta tarefa foi encerrada, por isso seu trabalho não foi entregue. Quem dá a disciplina pode prorrogar o prazo.
service-no-attempts = Você usou todas as tentativas deste exercício, por isso esta não foi entregue.
