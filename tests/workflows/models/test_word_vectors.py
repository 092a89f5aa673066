from pie_annotator.domain import MASK, no_progress
from pie_annotator.workflows.models.word_vectors import WordVectors
from tests.samples import instance


def test_an_unknown_compound_takes_the_vector_of_its_head(real_models):
    words = instance(f"Brücke Zwirbelbrücke ZWIRBELQX {MASK} *baut")
    vectors = WordVectors(real_models[1])
    vectors.prepare([words], [], no_progress)
    ((_, encoding),) = next(vectors.encode([words]))
    size = len(encoding) // 5
    head, compound, unknown, mask, _ = (encoding[n * size :][:size] for n in range(5))
    assert compound == head != unknown == mask == bytes(size)
