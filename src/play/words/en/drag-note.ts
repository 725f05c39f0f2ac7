/** Why a drag did nothing, where a game has no more to say of that thing. */
export const dragNote = {
  bare: 'There is nothing to drag there. Start with your finger on the thing itself.',
  fixed: 'That cannot be dragged. If you need it, tap it.',
  missed:
    'That drag was too short, or ended where nothing happens. A label above your finger says what letting go will do.',
  unchanged: 'That move changes nothing now. It has been done already, or its moment has not come.',
};
