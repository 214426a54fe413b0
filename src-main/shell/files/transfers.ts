import type { BrowserWindow } from 'electron';
import type { Upload } from '../channels.ts';
import { answerPage } from '../gateway.ts';

const uploads = new Map<Upload, Buffer<ArrayBuffer>>();
let lastId = 0;

export function setUpTransfers(window: BrowserWindow): void {
  answerPage(window, 'startUpload', (byteCount) => {
    uploads.set(++lastId, Buffer.alloc(byteCount));
    return lastId;
  });
  answerPage(window, 'uploadPiece', (upload, offset, piece) => uploads.get(upload)?.set(piece, offset));
  window.webContents.on('did-navigate', () => uploads.clear());
}

export function takeUpload(upload: Upload): Buffer<ArrayBuffer> {
  const bytes = uploads.get(upload);
  if (!bytes) throw new Error(`There is no upload ${upload}.`);
  uploads.delete(upload);
  return bytes;
}
