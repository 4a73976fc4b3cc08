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
