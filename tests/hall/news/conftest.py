from tests.hall.slow.conftest import ama, kofi

__all__ = ["ama", "kofi"]
