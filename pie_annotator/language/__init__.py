"""Language profiles, parsing and dependency paths. A language is one line in `LANGUAGES`."""

from pie_annotator.language.english import ENGLISH
from pie_annotator.language.german import GERMAN

LANGUAGES = {language.code: language for language in (GERMAN, ENGLISH)}
