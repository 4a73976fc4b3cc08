regrade-file = File: { $file }
regrade-score = Your grade: { $score } of { $max }
regrade-late = This work was late, which cost { $percent }% of its score.
regrade-overridden = Your instructor set this grade.
regrade-no-submission = No program was found for this exercise.
regrade-needs-review = It is not clear which of your files to grade, or it could not be read. Your instructor will look at it.
regrade-grader-error = The grader failed, through no fault of yours. This is not a zero: your work will be graded again.
