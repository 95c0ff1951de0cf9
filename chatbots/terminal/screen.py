"""Shows a message on the console."""

import errno

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from brloh.chatbots.contract.outputs import Choice, Message, Role
from brloh.chatbots.text.markup import spans

WIDEST = 78
STYLES = {"b": "bold", "i": "italic", "code": "dim", "red": "bold bright_red", "blue": "bold bright_blue"}
STYLES["seal"] = STYLES["code"]


class Screen(Console):
    def on_broken_pipe(self) -> None:
        """The command line ends quietly on this error. Rich's own exit would leave a task's traceback."""
        raise BrokenPipeError(errno.EPIPE, "Nothing reads the output any more")


def show(console: Console, message: Message, menu: list[Choice]) -> None:
    console.print()
    for line in message.news:
        console.print(styled(line), soft_wrap=True)
    if message.role is not Role.NOTE and message.text and console.is_terminal:
        border = "yellow" if message.role is Role.FINAL else "green"
        console.print(Panel(styled(message.text), width=min(WIDEST, console.width), border_style=border))
    elif message.text:
        console.print(Text("\n" * bool(message.news)) + styled(message.text), soft_wrap=True)
    if message.question:
        console.print(Text("" if console.is_terminal else "\n") + styled(message.question), soft_wrap=True)
    for number, choice in enumerate(menu, 1):
        console.print(
            Text.assemble((f"{number:>3}. ", "cyan"), choice.caption or choice.label), soft_wrap=True
        )


def styled(text: str) -> Text:
    return Text.assemble(*((span.text, " ".join(STYLES[tag] for tag in span.tags)) for span in spans(text)))
