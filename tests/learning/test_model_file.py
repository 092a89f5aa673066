import json
import pickle
from dataclasses import replace

import numpy as np
import pytest
import safetensors.numpy

from pie_annotator import i18n
from pie_annotator.errors import ModelError
from pie_annotator.learning import model_file
from pie_annotator.learning.kinds import KINDS
from pie_annotator.learning.model_file import read_model, read_weights, write_model
from pie_annotator.learning.remarks import REMARKS
from pie_annotator.learning.saved_texts import Remark
from pie_annotator.workflows.models.saved_models import starter


def test_a_model_survives_its_file():
    model = starter()
    again = write_model(model.card, read_weights(model))
    assert replace(again.card, id="") == replace(model.card, id="")
    assert write_model(again.card, read_weights(again)) == again


def test_the_first_releases_starter_opens():
    """It is of version 1, and `save-model` gave users a copy of it."""
    card, weights, saved = (
        starter().card,
        read_weights(starter()),
        model_file._saved(starter().data),
    )
    del saved["checksum"]
    saved |= {"version": 1, "sentences": list(card.sentences)}
    saved["checksum"] = model_file._checksum(saved, weights)
    data = safetensors.numpy.save(weights, {"pie-annotator": json.dumps(saved)})
    assert replace(read_model(data, "").card, id=card.id) == card


def test_remarks_are_saved_as_data_and_released_sentences_stay(request):
    card = replace(starter().card, remarks=("Computed in float32.",))
    remarks = [Remark("coverage", {"share": 0.5}), Remark("later"), Remark("coverage", {"n": 1})]
    model = write_model(card, read_weights(starter()), remarks)
    english = ("Computed in float32.", "50.0% of the words had a vector.", "later", "coverage")
    assert model.card.remarks == english
    german = {REMARKS["coverage"]: "{share:.1%} der Wörter"}
    request.addfinalizer(lambda: i18n.set_language(lambda *text: None, decimal_comma=False))
    i18n.set_language(lambda text, sense: german.get(text), decimal_comma=True)
    assert read_model(model.data, "").card.remarks[:2] == (english[0], "50,0% der Wörter")


@pytest.mark.parametrize(
    "data",
    [b"", pickle.dumps({"weights": 1}), safetensors.numpy.save({"weight": np.zeros(3)})],
    ids=["empty", "pickle", "another program's"],
)
def test_other_files_are_refused(data):
    with pytest.raises(ModelError, match="theirs: this is not a PIE Annotator model"):
        read_model(data, "theirs")


def test_a_file_cut_short_is_refused():
    with pytest.raises(ModelError, match="damaged"):
        read_model(starter().data[:-100], "theirs")


@pytest.mark.parametrize("damage", [lambda values: values * np.nan, lambda values: values[1:]])
def test_damaged_weights_are_refused(damage):
    weights = read_weights(starter())
    name = next(iter(weights))
    with pytest.raises(ModelError, match="weights are damaged"):
        write_model(starter().card, weights | {name: damage(weights[name])})


def test_a_model_of_a_later_version_asks_for_an_update():
    with pytest.raises(ModelError, match="Update"):
        write_model(replace(starter().card, kind="later"), read_weights(starter()))


@pytest.mark.parametrize("kind", KINDS)
def test_a_flipped_bit_is_noticed(trained, kind):
    data = bytearray(trained(kind).data)
    data[-2] ^= 1
    with pytest.raises(ModelError, match="damaged"):
        read_model(bytes(data), "theirs")


@pytest.mark.parametrize("kind", [each for each in KINDS if each != "quick"])
def test_another_kinds_weights_are_refused(trained, kind):
    with pytest.raises(ModelError, match="damaged"):
        write_model(trained(kind).card, read_weights(starter()))


@pytest.mark.parametrize(
    "change", [{"created": "soon"}, {"losses": {"a": [1]}}, {"features": ""}, {"labels": "many"}]
)
def test_a_card_that_makes_no_sense_is_refused(change):
    with pytest.raises(ModelError, match="damaged"):
        write_model(replace(starter().card, **change), read_weights(starter()))
