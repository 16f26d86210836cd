// @ts-check
// A photo is megabytes, and a browser stores only a few. So it is drawn again, smaller.

const WIDEST = 1280;
const LONGEST_ADDRESS = 120_000;

/**
 * In base 64, or empty if it is no picture. Nothing but its pixels is left: no script, and no place where it was taken.
 * @param {File} file
 */
export async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    for (let side = WIDEST; ; side *= 0.8) {
      const canvas = drawnWithin(image, side);
      const ways = [canvas.toDataURL("image/png"), canvas.toDataURL("image/jpeg", 0.75)];
      const fitting = ways.find((address) => address.length <= LONGEST_ADDRESS);
      if (fitting) return fitting.split(",")[1] ?? "";
    }
  } catch {
    return "";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} side
 */
function drawnWithin(image, side) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.width * scale);
  canvas.height = Math.ceil(image.height * scale);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}
