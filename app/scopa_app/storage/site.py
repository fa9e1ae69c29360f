"""What belongs to the whole site."""

from sqlalchemy import Connection, select

from scopa_app.storage.tables import site


def site_secret(db: Connection) -> str:
    secret: str = db.execute(select(site.c.secret)).scalar_one()
    return secret
