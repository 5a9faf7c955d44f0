"""A store for one copy of the game, with no links, lock files, threads or sleep."""


class BareStore:
    def __init__(self, root):
        self.root, self.held, self.synced = root, set(), set()

    def folder(self, kind):
        return self.root

    def lock(self, path, patience_s):
        if path in self.held:
            raise TimeoutError
        self.held.add(path)
        return lambda: self.held.remove(path)

    def is_locked(self, path):
        return path in self.held

    def rename(self, source, target, overwrite):
        source.replace(target) if overwrite or not target.exists() else source.unlink()

    def sync_file(self, descriptor):
        pass

    sync_soon = sync_file

    def sync_folder(self, folder):
        self.synced.add(folder)
