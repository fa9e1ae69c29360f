"""Web Push: calling a player back to a room. Other features call `notify`."""

from scopa_app.features import Feature
from scopa_app.features.push import delivery, occasions, routes
from scopa_app.features.push.kinds import Kind as Kind
from scopa_app.features.push.notifying import PUSH, call_off
from scopa_app.features.push.notifying import notify as notify

FEATURE = Feature(
    routes=(routes.router,), subscribers=occasions.SUBSCRIBERS, work={PUSH: delivery.deliver}, on_delete=(call_off,)
)
