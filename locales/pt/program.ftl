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
