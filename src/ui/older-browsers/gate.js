// The first script of every page. It is ES5, and is not compiled, so that any browser can run it.
(function () {
  var name = '';
  var hasSignal = false;
  try {
    addEventListener('test', null, {
      get signal() {
        hasSignal = true;
        return undefined;
      },
    });
  } catch (error) {
    // A browser that throws at this is too old.
  }
  // Chrome 90 brought a listener's signal, and Safari 15.4 the dialog.
  if (!hasSignal || !self.HTMLDialogElement) name = 'TOO_OLD';
  // Chrome 110 brought the one, and Safari 16.4 the other. Each has all else that the polyfills give.
  else if (![].toSorted || !self.CompressionStream) name = 'POLYFILLS';
  // Only a script that is written into the page is sure to run before the page's modules.
  if (name) document.write('<script src="./' + name + '"></script>');
})();
