type Pen = CanvasRenderingContext2D;

/** A filled rectangle with round corners. */
export function box(pen: Pen, colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** A filled circle. */
export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A filled shape about the origin, with a corner at each of these distances, clockwise from the top. */
export function polygon(pen: Pen, colour: string, radii: readonly number[]): void {
  pen.fillStyle = colour;
  pen.beginPath();
  radii.forEach((radius, corner) => {
    const angle = (2 * Math.PI * corner) / radii.length;
    pen.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  });
  pen.fill();
}

/** The radii of a star or a cog, for {@link polygon}: one tooth, repeated. */
export function teeth(count: number, tooth: readonly number[]): number[] {
  return Array.from({ length: count }, () => tooth).flat();
}

/** Centred text, `size` cells high. */
export function label(pen: Pen, colour: string, text: string, x: number, y: number, size: number): void {
  // Browsers round or refuse fonts of under a pixel, whatever the scale.
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 32, size / 32);
  Object.assign(pen, { font: '700 32px system-ui, sans-serif', textAlign: 'center', textBaseline: 'middle' });
  Object.assign(pen, { fillStyle: colour, strokeStyle: '#0b0d1c', lineWidth: 5, lineJoin: 'round' });
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}

/** The empty well of a falling-block game, with its top left cell at the origin and `sky` rows open above. */
export function well(pen: Pen, width: number, height: number, sky = 0): void {
  box(pen, '#343a6b', -0.15, -0.15 - sky, width + 0.3, height + sky + 0.3, 0.3);
  box(pen, '#191c38', 0, -sky, width, height + sky, 0.18);
  box(pen, '#0b0d1c', 0, 0, width, height, 0.18);
  pen.fillStyle = '#ffffff1c';
  for (let y = 1; y < height; y++) for (let x = 1; x < width; x++) pen.fillRect(x - 0.03, y - 0.03, 0.06, 0.06);
}
