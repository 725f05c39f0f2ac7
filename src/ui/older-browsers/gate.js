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
    // A browser that throws here is too old.
  }
  // Chrome 90 added `signal` for listeners, and Safari 15.4 added `<dialog>`.
  if (!hasSignal || !self.HTMLDialogElement) name = 'TOO_OLD';
  // Chrome 110 added `toSorted`, and Safari 16.4 added `CompressionStream`. Those versions need no other polyfill.
  else if (![].toSorted || !self.CompressionStream) name = 'POLYFILLS';
  // Only a script that is written into the page is sure to run before the page's modules.
  if (name) document.write('<script src="./' + name + '"></script>');
})();
