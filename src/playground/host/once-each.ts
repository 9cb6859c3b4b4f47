/** Most cells and rows are like their neighbours, so what is made of one serves for them all. */
export function onceEach<From, To>(make: (from: From) => To): (from: From) => To {
  const made = new Map<From, To>();
  return (from) => {
    let result = made.get(from);
    if (result === undefined) {
      result = make(from);
      made.set(from, result);
    }
    return result;
  };
}
