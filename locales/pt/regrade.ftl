regrade-file = Arquivo: { $file }
regrade-score = Sua nota: { $score } de { $max }
regrade-late = A entrega atrasou, o que custou { $percent }% da pontuação.
regrade-overridden = Esta nota foi definida por quem dá a disciplina.
regrade-no-submission = Nenhum programa foi encontrado para este exercício.
regrade-needs-review = Não está claro qual dos seus arquivos corrigir, ou não foi possível lê-lo. Quem dá a disciplina vai verificar.
regrade-grader-error = O corretor falhou, e a culpa não é sua. Isto não é um zero: sua entrega será corrigida de novo.
