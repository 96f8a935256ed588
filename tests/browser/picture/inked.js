// Keeps the words and the boxes of each canvas's latest frame, in the order of painting, for test_legibility.py.

{
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, fillRect, roundRect } = pen;
  pen.fillText = function (words, x, y) {
    const [{ width }, size] = [this.measureText(words), Number(/(\d+)px/.exec(this.font)[1])];
    const left = x - { left: 0, center: 0.5, right: 1 }[this.textAlign] * width;
    this.canvas.inked?.push({ words, size, left, top: y - 0.4 * size, width, height: 0.8 * size });
    fillText.call(this, words, x, y);
  };
  pen.fillRect = function (left, top, width, height) {
    if (left === 0 && top === 0) this.canvas.inked = []; // Each frame begins with its background.
    this.canvas.inked?.push({ left, top, width, height, fill: this.fillStyle });
    fillRect.call(this, left, top, width, height);
  };
  pen.roundRect = function (left, top, width, height, corner) {
    this.canvas.inked?.push({ left, top, width, height, fill: this.fillStyle });
    roundRect.call(this, left, top, width, height, corner);
  };
}
