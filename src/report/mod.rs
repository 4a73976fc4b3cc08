//! Results as people and programs read them. Hidden data is withheld here and nowhere else.
