title: Echo exactly
checker: exact
