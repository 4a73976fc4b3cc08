cause-wrong-exit = Terminou com o código de saída errado.
cause-missing-file = Falta um arquivo que deveria ser escrito.
cause-wrong-file = Um arquivo escrito tem o conteúdo errado.
exit-expected = { $expected ->
    [nonzero] O código de saída não deve ser 0.
   *[other] O código de saída deve ser { $expected }, mas foi { $status }.
}
file-missing = Não há nenhum arquivo { $name }. Um link ou uma pasta não conta.
file-byte = Byte { $position }: esperado { $expected }, encontrado { $found }.
file-size = O tamanho do arquivo em bytes deve ser { $expected }, mas é { $found }.
compare-contains = A saída deve conter { $expected }.
compare-pattern = A saída não corresponde ao padrão { $expected }.
dialogue-answer = Era esperada a resposta { $expected }, mas veio { $found }.
dialogue-missing = Falta a resposta { $expected }.
dialogue-extra = O programa imprimiu { $found }, que não é uma pergunta nem uma resposta esperada.
dialogue-too-much-text = Além das respostas, o programa só pode imprimir uma linha para cada linha digitada. Cada resposta deve terminar sua linha.
dialogue-asks-too-often = O programa pede mais dados do que este teste digita.
dialogue-asks-too-seldom = O programa terminou antes de ler tudo o que este teste digita.
report-command = Comando
report-given-file = Arquivo { $name }
report-more-files = Mais arquivos
report-seed = Semente aleatória
report-dialogue = Diálogo
report-your-program = Seu programa
report-expected-file = Esperado em { $name }
report-your-file = Seu { $name }
report-right-files = Arquivos corretos
report-no-file = (o arquivo não existe)
report-not-text = (não é texto; tamanho em bytes: { $bytes })
report-exit = Código de saída
report-exit-is = { $expected ->
    [crash] um erro que não é capturado
    [nonzero] diferente de 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (esperado: diferente de 0)
   *[other] { $status } (esperado: { $expected })
}
report-must-contain = Deve conter
report-must-match = Deve corresponder a
show-prompts = Perguntas
show-prompts-free = Escreva-as como quiser, no máximo uma linha por entrada. As respostas devem ser como mostradas.
show-prompts-exact = Escreva-as exatamente como mostradas.
run-too-many-arguments = Um programa aceita no máximo { $count } argumentos, com { $size } no total, sem o caractere NUL.
run-unclosed-quote = Há aspas sem fechar nos argumentos.
run-takes-no-arguments = Este exercício não tem linha de comando. Informe a chamada como entrada.
stress-no-setup = nenhum teste visível deste exercício indica quais argumentos e arquivos acompanham uma nova entrada
stress-partial-answers = os testes deste exercício só verificam uma parte ou a forma da saída, então não é possível avaliar uma nova entrada
explain-prompt-wording = Suas respostas estão certas, mas aqui as perguntas também contam. Imprima-as exatamente assim: { $prompts }
explain-printed-to-stderr = Seu texto está certo, mas foi para a saída de erros. Imprima-o na saída padrão, como qualquer resposta.
explain-reads-no-input = { explain-line }Seu programa continua lendo após o fim da entrada. Neste exercício nada é digitado: use os argumentos da linha de comando e os arquivos.
explain-asks-too-often = { explain-line }Seu programa pede mais dados do que são digitados. Compare cada pergunta com o diálogo e veja quando ele pergunta de novo.
explain-empty-file = `{ $name }` está vazio. Verifique se o programa escreve nele e o fecha antes de terminar.
exit-expected-crash = O programa deve parar com um erro que ele não captura.
stderr-lacks = A saída de erro deve conter: { $expected }
report-stderr-has = A saída de erro tem
file-empty = O arquivo { $name } está vazio.
compare-lacks-line = A linha { $line } falta ou aparece poucas vezes. A ordem é livre.
compare-surplus-line = A linha { $line } está sobrando. A ordem é livre.
dialogue-pattern = Uma resposta não corresponde ao seu padrão. Compare as duas sessões.
