"""HTML pages from the templates in `resources/pages`, with all values escaped."""

from pie_annotator.i18n import tr
from pie_annotator.workflows.system.paths import resource


def page(template: str, **values: object) -> bytes:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    pages = Environment(
        loader=FileSystemLoader(resource("pages")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    pages.globals["page_language"] = tr("en", "the code of this language")
    return pages.get_template(template).render(values).encode()
