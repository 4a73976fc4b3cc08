verbatim = { $text }
cause-cpu = Demorou mais do que o limite de { $seconds } s.
cause-wall = Não tinha terminado após { $seconds } s de relógio.
cause-deadlock = O jogo ficou parado até o tempo acabar.
cause-memory = Precisou de mais de { $limit } de memória.
cause-output = A saída passou de { $limit }.
cause-disk = Escreveu arquivos demais, ou mais de { $limit } neles.
cause-tasks = Iniciou mais de { $limit } processos e threads.
cause-exception = Parou com este erro: { $name }
cause-signal = { $name ->
    [SIGSEGV] Falhou com { $name }: usou memória que não é sua.
    [SIGFPE] Falhou com { $name }: muitas vezes uma divisão por zero.
   *[other] Falhou com { $name }.
}
cause-exit = Terminou com um código de saída diferente de 0.
exit-status = O código de saída foi { $status }.
cause-no-return = O programa terminou antes de a função retornar.
cause-wrong-type = A função retornou um valor do tipo errado.
cause-fault = Não foi possível avaliar este teste. A culpa não é da submissão.
checker-rejected = O verificador não aceitou a saída.
validator-rejected = A entrada não segue as regras do problema.
breaker-invalid = Esta não é uma entrada válida.
breaker-survived = O programa resolve esta entrada corretamente.
breaker-broken = Você fez o programa falhar, como o exercício pede: com a sua entrada ele recebe “{ report-verdict }”.
