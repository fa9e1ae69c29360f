"""Web Push: calling a player back to a room. Other features call `notify`, or `send_to_all` about anything else."""

from functools import partial

from scopa_app.features import Feature
from scopa_app.features.push import jobs, routes, subscribers
from scopa_app.features.push.kinds import Kind as Kind
from scopa_app.features.push.kinds import PushFacts as PushFacts
from scopa_app.features.push.messages import MESSAGE
from scopa_app.features.push.messages import Words as Words
from scopa_app.features.push.service import PUSH, call_off
from scopa_app.features.push.service import notify as notify
from scopa_app.live.job_context import Work


def feature(is_unwelcome: jobs.Filter) -> Feature:
    """It is given its filter, since who has blocked whom is known to a feature that is built on this one."""
    work: dict[str, Work] = {PUSH: partial(jobs.deliver, is_unwelcome), MESSAGE: jobs.deliver_message}
    return Feature(routes=(routes.router,), subscribers=subscribers.SUBSCRIBERS, work=work, on_delete=(call_off,))
