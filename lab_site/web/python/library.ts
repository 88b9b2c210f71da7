// A read-only file system over packs. Python sees every file at once, but a pack is only
// downloaded when one of its files is read.

import type { PyodideAPI } from "pyodide";

export type Bytes = Uint8Array<ArrayBuffer>;

/** Where runtime files come from: the network in a browser, a folder under Node. */
export interface Files {
  soon(name: string): Promise<Bytes>;
  now(name: string): Bytes;
}

export type Entry = [pack: string, offset: number, size: number];
export interface Folder {
  [name: string]: Folder | Entry;
}

interface Node {
  id: number;
  mode: number;
  item: Folder | Entry;
}
interface Stream {
  node: Node;
  path: string;
  position: number;
}

export const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

const FOLDER_MODE = 0o40777; // matplotlib ignores a font cache in a folder that looks read-only
const FILE_MODE = 0o100444;
const ERRNO = { noEntry: 44, io: 29, readOnly: 69 };

export class Library {
  onRead?: (path: string) => void;
  /** Files whose contents are given here in place of their pack's. */
  readonly standIns = new Map<Entry, Bytes>();

  constructor(
    private readonly root: Folder,
    private readonly files: Files,
  ) {}

  static async open(index: string, files: Files): Promise<Library> {
    return new Library(JSON.parse(new TextDecoder().decode(await files.soon(index))), files);
  }

  entry(path: string): Entry | undefined {
    let item: Folder | Entry | undefined = this.root;
    for (const name of path.split("/")) item = item && child(item, name);
    return Array.isArray(item) ? item : undefined;
  }

  contents(entry: Entry): Bytes {
    const [pack, offset, size] = entry;
    return this.standIns.get(entry) ?? this.files.now(pack).subarray(offset, offset + size);
  }

  mount(fileSystem: PyodideAPI["FS"], at: string): void {
    // biome-ignore lint/suspicious/noExplicitAny: Emscripten's driver interface has no typings
    const FS = fileSystem as any;
    const fail = (errno: number) => {
      throw new FS.ErrnoError(errno);
    };
    const refuse = () => fail(ERRNO.readOnly);
    const sizeOf = ({ item }: Node) =>
      Array.isArray(item) ? (this.standIns.get(item)?.length ?? item[2]) : 0;
    const time = new Date(0); // fixed, so import caches inside the snapshot stay valid

    const node_ops = {
      getattr: (node: Node) => ({
        ...{ dev: 1, ino: node.id, mode: node.mode, nlink: 1, uid: 0, gid: 0, rdev: 0 },
        ...{ size: sizeOf(node), atime: time, mtime: time, ctime: time, blksize: 4096, blocks: 0 },
      }),
      lookup: (parent: Node, name: string) =>
        create(parent, name, child(parent.item, name) ?? fail(ERRNO.noEntry)),
      readdir: (node: Node) => [".", "..", ...Object.keys(node.item)],
      ...{ setattr: refuse, mknod: refuse, rename: refuse, unlink: refuse, rmdir: refuse },
    };
    const stream_ops = {
      llseek: (stream: Stream, offset: number, whence: 0 | 1 | 2) =>
        offset + ([0, stream.position, sizeOf(stream.node)] as const)[whence],
      read: (stream: Stream, into: Int8Array, at: number, length: number, position: number) => {
        this.onRead?.(stream.path);
        try {
          const part = this.contents(stream.node.item as Entry).subarray(
            position,
            position + length,
          );
          into.set(new Int8Array(part.buffer, part.byteOffset, part.length), at);
          return part.length;
        } catch {
          return fail(ERRNO.io); // `files` keeps the cause, and the worker reports it
        }
      },
    };
    const create = (parent: Node | null, name: string, item: Folder | Entry): Node => {
      const mode = Array.isArray(item) ? FILE_MODE : FOLDER_MODE;
      return Object.assign(FS.createNode(parent, name, mode, 0), { item, node_ops, stream_ops });
    };

    FS.mkdirTree(at);
    FS.mount({ mount: () => create(null, "/", this.root) }, {}, at);
  }
}

/** Where the build puts the bytecode of a source file, given without its ".py". */
export function bytecodeOf(stem: string): string {
  return stem.replace(/[^/]+$/, "__pycache__/$&.cpython-314.pyc");
}

function child(item: Folder | Entry, name: string): Folder | Entry | undefined {
  return !Array.isArray(item) && Object.hasOwn(item, name) ? item[name] : undefined;
}
