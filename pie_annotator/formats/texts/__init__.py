"""Files that are no corpus: raw text, lists of idioms, Wiktionary and word vectors."""
